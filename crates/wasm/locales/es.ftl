site-no-room = Esta partida se cerró, como pasa al recargar la página o al dejarla mucho tiempo. Lo que se jugó está entre tus repeticiones.
