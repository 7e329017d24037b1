# NHC's check fails for a fault, and not for culprit's own errors. Debian has no NHC, so its die and log are stood in for.

fault() {
  write culprit.nhc <"$LAB/../hooks/nhc/culprit.nhc"
  write nhc <<EOT
#!/bin/bash
PATH=/sbin:/usr/sbin:/bin:/usr/bin
die() { echo "offline: \$2"; }
log() { echo "\$*"; }
source /home/$user/culprit.nhc
check_culprit "\$@"
EOT
}

# expect_check WHEN PATTERN COMMAND... matches what the check said, with its exit code.
expect_check() {
  local said code=0
  said=$("${@:3}") || code=$?
  # shellcheck disable=SC2053 # a pattern
  [[ "$code $said" == $2 ]] || die "$1: exit code $code, $said"
}

check() {
  local nhc=/home/$user/nhc
  expect_check "for a fault" '1 offline: check_culprit:  node.disk-full: *' with_full_scratch "$nhc" --only mounts
  expect_check "on a healthy node" '0 ' on node01 "$nhc" --only mounts
  expect_check "for a wrong option" '0 *no verdict*' with_full_scratch "$nhc" --only nothing
  expect_check "without culprit" '0 *no verdict*' with_full_scratch env CULPRIT_PROGRAM=/missing "$nhc"
  echo "offline for node.disk-full only"
}
