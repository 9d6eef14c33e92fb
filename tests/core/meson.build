check_suites += {
  'core/test-game': [],
  'core/test-rules': [],
  'core/test-text': [],
  'core/test-validator': [],
}
