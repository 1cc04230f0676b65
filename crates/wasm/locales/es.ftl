site-no-room = Esta partida se cerró, como pasa al recargar la página. Lo que se jugó está entre tus repeticiones.
