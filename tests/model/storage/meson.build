check_suites += {'model/storage/test-storage': model_dep}
