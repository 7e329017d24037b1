# Lint says of each batch script what the real sbatch does with it, given the cluster's slurm.conf.

cluster() {
  conf AccountingStorageType=accounting_storage/none EnforcePartLimits=ALL GresTypes=gpu
  nodes 1
  echo 'NodeName=big NodeAddr=node01 Port=7001 CPUs=8 Sockets=1 CoresPerSocket=8 RealMemory=64000 Gres=gpu:a100:2 Feature=ib,amd State=DOWN' >>"$site/etc/slurm/extra.conf"
}

fault() {
  on head sh -c 'echo Include /etc/slurm/extra.conf >>/etc/slurm/slurm.conf; scontrol shutdown slurmctld'
  await 60 on head sh -c '! pgrep slurmctld'
  on head slurmctld
  await 60 on head scontrol show node big
}

check() {
  local lines real said all=0 refused=0
  while IFS= read -r lines; do
    printf '%b\n' "${lines//@/#!/bin/bash\\n#SBATCH }" 'true' | on head tee /root/job.sbatch >/dev/null
    real=accepted said=accepted
    on head sbatch /root/job.sbatch </dev/null || real=refused
    [[ $real == accepted ]] || refused=$((refused + 1))
    [[ $(on head culprit lint --assume slurm=22.05 /etc/slurm/slurm.conf /root/job.sbatch </dev/null || true) != *'sbatch refuses the job'* ]] || said=refused
    [[ $real == "$said" ]] || wrong+=("$real: $lines")
    all=$((all + 1))
  done < <(grep -v '^# ' "$LAB/lint/scripts.txt")
  ((${#wrong[@]} == 0)) || die "lint differs on ${#wrong[@]} of $all scripts: $(printf '%s; ' "${wrong[@]}")"
  echo "agrees on $all scripts, of which $refused are refused"
}

wrong=()
