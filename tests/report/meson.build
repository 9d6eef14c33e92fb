check_suites += {'report/test-wording': []}
