# shellcheck shell=bash
# Runs `culprit check`, `collect` and `fix` on node01, and judges them.

# On a busy machine, the default would pass with nothing stuck.
probe_timeout=80
wrapper=()
# Hosts that are namespaces would report the machine's own kernel log and hardware.
[[ ${scheduler:?} == guest ]] || which_probes=--except=kernel,pcie,infiniband

# as_root COMMAND... runs COMMAND on node01, in the scenario's user's home.
as_root() {
  on node01 env -C "/home/${user:?}" "$@"
}

# as_node_user COMMAND... is as_user on node01.
as_node_user() {
  on_as node01 "$user" env -C "/home/$user" HOME="/home/$user" USER="$user" PATH=/usr/local/bin:/usr/bin "$@"
}

# put PATH [MODE] writes standard input to a file on node01.
put() {
  as_root install -D -m "${2:-644}" /dev/stdin "$1"
}

# culprit_as root|node_user NAME ARGUMENT... is `culprit` on node01.
culprit_as() {
  # shellcheck disable=SC2034 # read by culprit
  local runner=("as_$1" "${wrapper[@]}")
  culprit "${@:2}"
}

# examine root|node_user NAME [ARGUMENT...] runs `culprit check`.
examine() {
  culprit_as "$1" "$2" check --format json --timeout "${probe_timeout}s" ${which_probes:+"$which_probes"} "${@:3}"
  [[ -s $report ]] || die "check gave no report: $(head -n 1 "${out:?}/stderr")"
}

# report_has WHAT JQ-ARGUMENT... dies unless the filter is true of the last report.
report_has() {
  [[ $(jq "${@:2}" "${report:?}") == true ]] || die "expected $1 in ${report##*/}, got $(summary)"
}

expect_confirmed() {
  expect_report "$1"
  report_has "$1 to be confirmed" '.findings[0].confidence == "confirmed"'
}

# expect_named ID [TEXT...] dies unless that record is a finding or a risk, and names each TEXT.
expect_named() {
  local text
  for text in "$@"; do
    # shellcheck disable=SC2016 # jq's variables
    report_has "$1 to name $text" --arg id "$1" --arg text "$text" \
      'any(.findings[], .risks[]; .id == $id and ([.id, .title, .cause, .evidence[].text] | any(contains($text))))'
  done
}

# expect_absent ID dies if that record is a finding or a risk.
expect_absent() {
  # shellcheck disable=SC2016 # jq's variable
  report_has "no $1" --arg id "$1" '.status != "incomplete" and all(.findings[], .risks[]; .id != $id)'
}

# expect_healthy [RISK...] dies unless the last report has no finding, and no risk but those.
# The lab has no time source, so the clock's risk is true.
expect_healthy() {
  ((${exit_code:?} == 0)) || die "expected a healthy node in ${report##*/}, got exit code $exit_code: $(summary)"
  # shellcheck disable=SC2016 # jq's variable
  report_has "a healthy node" --arg known "node.clock-unsynchronized $*" '.findings == [] and [.risks[].id] - ($known | split(" ")) == []'
}

# expect_same_elsewhere root|node_user collects on the node, and diagnoses that on the machine, as the last report did.
expect_same_elsewhere() {
  local verdicts='[.status, (.findings[] | .id, .confidence), .risks[].id]' live=$report
  bundle=${out:?}/$1.tar.gz
  culprit_as "$1" collect collect --timeout "${probe_timeout}s" ${which_probes:+"$which_probes"} -o "$1.tar.gz"
  as_root cat "$1.tar.gz" >"$bundle" || die "collect wrote nothing: $(head -n 1 "$out/stderr")"
  "$CULPRIT" --format json "$bundle" >"$out/$1-elsewhere.json" || true
  [[ $(jq -c "$verdicts" "$live") == "$(jq -c "$verdicts" "$out/$1-elsewhere.json")" ]] ||
    die "the bundle gives $(jq -c "$verdicts" "$out/$1-elsewhere.json"), and the node $(jq -c "$verdicts" "$live")"
  report=$live
}

# plant_secret FILE LINE adds the line to a file on node01, with SECRET in it replaced by one that no bundle may hold.
plant_secret() {
  echo "${2/SECRET/$planted}" | as_root tee -a "$1" >/dev/null
}
planted=Zq7vLk2mW9xTb4Rn

# expect_no_secret KEY-FILE dies if the last bundle holds the planted secret, or that key: raw, in base64 or in hex.
expect_no_secret() {
  local key raw form
  key=$(as_root head -c 24 "$1" | hex)
  ((${#key} == 48)) || die "cannot read $1"
  raw=$(tar -xOzf "$bundle" | hex)
  for form in "$(printf %s "$planted" | hex)" "$key" "$(printf %s "$key" | hex)" \
    "$(as_root head -c 24 "$1" | base64 | tr -d '\n' | hex)"; do
    [[ $raw != *"$form"* ]] || die "${bundle##*/} holds a secret"
  done
}

hex() {
  od -An -v -tx1 | tr -d ' \n'
}

# check_healthy KEY-FILE [RISK...] is the whole check of a healthy node, as root and as a user.
check_healthy() {
  local who
  for who in node_user root; do
    examine "$who" "$who"
    expect_healthy "${@:2}"
    expect_same_elsewhere "$who"
    expect_no_secret "$1"
  done
  summary
}

# etc_state prints the type, owner, mode and checksum of everything in node01's /etc.
etc_state() {
  as_root find /etc -printf '%p %y %U:%G %m %l\n' -type f -exec md5sum {} + | LC_ALL=C sort
}

# fix STATUS EXIT-CODE ARGUMENT... runs `culprit fix` as root, and dies unless it ends like that.
fix() {
  culprit_as root "fix$((++fixes))" fix --format json "${@:3}"
  [[ "$(jq -r .status "$report") $exit_code" == "$1 $2" ]] ||
    die "fix ${*:3}: expected $1 and exit code $2, got $(jq -r .status "$report") and $exit_code $(head -n 1 "$out/stderr")"
}
fixes=0

# plan_fix RECORD notes the state of /etc, and dies if showing the fix changes it.
plan_fix() {
  etc_state >"$out/etc-before"
  fix planned 0 "$1"
  expect_etc_unchanged "showing the fix"
}

# undo_fix RECORD [OPTION...] dies unless the undo leaves /etc as plan_fix found it.
undo_fix() {
  fix undone 0 "$@" --undo --yes
  expect_etc_unchanged "the undo"
}

expect_etc_unchanged() {
  etc_state | diff "$out/etc-before" - || die "/etc differs after $1"
}
