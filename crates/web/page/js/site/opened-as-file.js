// Browsers run no module from a `file:` address, so this plain script says why nothing loads.

if (location.protocol === "file:")
  document
    .querySelector(".empty")
    ?.replaceChildren(
      "This site must be put on a web server. To play with none, download the Baldosa program.",
      " · ",
      "Este sitio debe estar en un servidor web. Para jugar sin uno, descarga el programa Baldosa.",
    );
