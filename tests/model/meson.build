check_suites += {
  'model/test-editor': [model_dep],
  'model/test-job': [model_dep],
  'model/test-observers': [model_dep],
  'model/test-pin-loader': [model_dep],
  'model/test-pin-store': [model_dep],
  'model/test-pins': [model_dep],
  'model/test-playback': [model_dep],
  'model/test-starting-point': [model_dep],
}

subdir('storage')
