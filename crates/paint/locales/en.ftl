severity-error = error
severity-warning = warning
more-diagnostics = … and { $count } more, not shown
