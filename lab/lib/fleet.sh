# shellcheck shell=bash
# What the scenarios of `culprit check --nodes` share.

# All hosts share the machine's kernel, whose log and clock are not under test.
fleet_probes=--except=kernel,clock

# check_fleet ARGUMENT... checks a fleet, then the bundles that it saved, which must give the same report.
check_fleet() {
  as_user rm -rf bundles
  culprit live check "$fleet_probes" --format json --save-bundles bundles "$@"
  ((${exit_code:?} != 2)) || die "culprit could not run: $(head -n 1 "${out:?}/stderr")"
  as_user culprit check bundles | tee "$out/report.txt" || true
  culprit saved check --format json bundles
  cmp -s "$out/live.json" "$out/saved.json" || die "the saved bundles give another report"
}

# expect_fleet FILTER WANTED dies unless the jq filter gives these words for the last report.
expect_fleet() {
  local got
  got=$(jq -r "[$1] | flatten | join(\" \")" "${report:?}")
  [[ $got == "$2" ]] || die "expected $2 for $1, got ${got:-nothing}"
}

expect_odd() {
  expect_fleet '.fleet.odd[] | .hosts, .trait, .values[].key' "$1"
}

expect_unchecked() {
  expect_fleet '.fleet.unchecked[] | .hosts, .state' "$1"
}

# uninstall HOST... makes culprit have to bring itself there.
uninstall() {
  local host
  for host; do
    on "$host" rm /usr/local/bin/culprit
  done
}

# expect_no_trace HOST... dies if a file or process of culprit's stays on one of them.
expect_no_trace() {
  local host
  for host; do
    await 15 no_trace "$host"
  done
}

no_trace() {
  ! on "$1" find /tmp /var/tmp /dev/shm /home -name '*culprit*' | grep . >&2 && ! on "$1" pgrep -af 'check --send|sh -s$' >&2
}

# interrupt_fleet CONDITION ARGUMENT... starts a fleet check, and gives it Ctrl-C once the function CONDITION succeeds.
interrupt_fleet() {
  local asker start
  report=$out/interrupted.json exit_code=0
  as_user culprit check "$fleet_probes" --format json "${@:2}" >"$report" &
  asker=$!
  await 90 "$1"
  kill -INT "$(pgrep --ns "${host_pid[login]:?}" --nslist pid -x culprit)"
  start=$SECONDS
  wait "$asker" || exit_code=$?
  ((SECONDS - start < 20)) || die "culprit took $((SECONDS - start)) s to stop"
  ((exit_code == 3)) || die "expected exit code 3 after Ctrl-C, got $exit_code"
}
