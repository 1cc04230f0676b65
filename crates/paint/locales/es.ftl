severity-error = error
severity-warning = aviso
more-diagnostics = … y { $count } más, que no se muestran
