# shellcheck shell=bash
# An HTCondor pool: the central manager cm, the submit host login, and the execute hosts node01 and up.

condor_conf=${site:?}/etc/condor/config.d/50-lab.conf
node_count=1

configure_scheduler() {
  install -D -m 644 "$LAB/condor/lab.conf" "$condor_conf"
  head -c 64 /dev/urandom | site_file /etc/condor/passwords.d/POOL 600
}

# conf 'KEY = VALUE'... adds to the configuration of every host.
conf() {
  printf '%s\n' "$@" >>"$condor_conf"
}

# nodes N sets the number of execute hosts.
nodes() {
  node_count=$1
}

start_scheduler() {
  local host execute
  mapfile -t execute < <(seq -f 'node%02g' "$node_count")
  # shellcheck disable=SC2016 # a macro of HTCondor's
  [[ ${logs_shared:?} == no ]] || conf 'LOG = /home/logs/$(HOSTNAME)'
  start_hosts cm login "${execute[@]}"
  start_master cm CentralManager
  await 90 on cm condor_status -total
  start_master login Submit
  for host in "${execute[@]}"; do
    start_master "$host" Execute
  done
  await 120 advertised -startd "$node_count"
  await 120 advertised -schedd
}

# start_master HOST ROLE
start_master() {
  echo "use ROLE : $2" | on "$1" tee /etc/condor/config.d/40-role.conf
  on "$1" install -d -o condor -g condor "$(on "$1" condor_config_val LOG)" /run/condor /run/lock/condor
  on "$1" install -d -m 700 /etc/condor/tokens.d
  on "$1" sh -c 'umask 077; condor_token_create -identity condor@cluster.example >/etc/condor/tokens.d/pool'
  on "$1" condor_master
}

# advertised -DAEMON [HOSTS]
advertised() {
  (($(on cm condor_status "$1" -autoformat Machine | sort -u | wc -l) >= ${2:-1}))
}
