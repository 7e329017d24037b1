# Nothing is wrong.
fault() {
  :
}

check() {
  culprit report check --format json
  expect_report clear
}
