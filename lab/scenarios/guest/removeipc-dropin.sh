# logind.conf says RemoveIPC=no, and a drop-in that sorts late turns it back on.
expect=systemd.removeipc-dropin
dropin=/etc/systemd/logind.conf.d/zz-hardening.conf

fault() {
  as_root sed -i 's/^#RemoveIPC=.*/RemoveIPC=no/' /etc/systemd/logind.conf
  printf '# From the security baseline.\n[Login]\nRemoveIPC=yes' | put "$dropin" 664
  as_root chown daemon:adm "$dropin"
  as_root systemctl restart systemd-logind
  run_across_logout
  expect_printed FileNotFoundError
}

check() {
  examine node_user report "slurm-$job.out"
  expect_confirmed "$expect"
  expect_named "$expect" "$dropin"

  plan_fix "$expect"
  fix in_effect 0 "$expect" --apply --yes --restart
  run_across_logout
  expect_printed finished

  undo_fix "$expect" --restart
  expect_removeipc yes
  echo "$expect: confirmed, fixed and undone"
}
