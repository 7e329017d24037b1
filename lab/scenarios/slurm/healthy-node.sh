# Nothing is wrong with the node, and a job is running on it.
cluster() {
  conf "JobCompPass=$planted"
}

fault() {
  submit --export="ALL,HF_TOKEN=$planted" <<<"echo started; sh -c 'sleep 900; :' --password=$planted"
  await_running
}

check() {
  check_healthy /etc/munge/munge.key
}
