# Each value that lint works out from the files is what the real condor_config_val prints.

cluster() {
  cp -r "$LAB/lint" "$site/lint"
}

fault() {
  on node01 /lint/condor-values /etc/condor/condor_config >"$out/values.tsv"
  on node01 /lint/condor-values /lint/condor/condor_config >>"$out/values.tsv"
}

check() {
  local same
  same=$(grep -c '^same' "$out/values.tsv")
  ! grep '^differs' "$out/values.tsv" || die "$(grep -c '^differs' "$out/values.tsv") values differ"
  ((same >= 100)) || die "only $same values were compared"
  echo "$same values agree; $(grep -c '^unknown' "$out/values.tsv") rest on the host"
}
