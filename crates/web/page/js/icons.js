// The interface's icons, as SVG strokes on a 24×24 grid.

const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  sound: "M3 10v4h3l5 4V6l-5 4zM15 9.5a4 4 0 0 1 0 5M18 6.5a8 8 0 0 1 0 11",
  mute: "M3 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  zoom: "M10.5 4a6.5 6.5 0 0 1 0 13 6.5 6.5 0 0 1 0-13M15.5 15.5L20 20",
  star: "M12 2.8l2.8 6 6.5.8-4.8 4.5 1.3 6.5-5.8-3.3-5.8 3.3 1.3-6.5-4.8-4.5 6.5-.8z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM12 15v5M8 20h8M7 6H3q0 5 4 5M17 6h4q0 5-4 5",
  film: "M3 5h18v14H3zM10 9.5l4.5 2.5-4.5 2.5z",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  globe: "M12 3a9 9 0 0 1 0 18 9 9 0 0 1 0-18M3 12h18M12 3q7 9 0 18-7-9 0-18",
  people:
    "M9 5a3 3 0 0 1 0 6 3 3 0 0 1 0-6M3 20q0-5 6-5t6 5M17 5.5a3 3 0 0 1 0 5M19 15.5q2 1 2 4.5",
  dice: "M5 4h14l1 1v14l-1 1H5l-1-1V5zM8.5 8.5h0M12 12h0M15.5 15.5h0",
  check: "M5 13l4.5 4.5L19 7",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-2",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  eraser: "M9 19l-5-5L14 4l7 7-8 8zM8.5 9.5l7 7M9 19h11",
  line: "M5 19L19 5",
  rectangle: "M4 6h16v12H4z",
  block: "M4 6h16v12H4z",
  turn: "M19.5 13A7.5 7.5 0 1 1 18 7.5M19 3v5h-5",
  mirror: "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z",
  folder: "M3 6h6l2 3h10v10H3z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  bot: "M5 9h14v10H5zM12 9V4M9.5 13.5v1M14.5 13.5v1",
};

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Element} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {keyof typeof PATHS} name
 * @param {string} [className]
 */
export function icon(name, className = "") {
  const attributes = {
    viewBox: "0 0 24 24",
    class: `icon icon-${name} ${className}`,
    "aria-hidden": "true",
  };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
