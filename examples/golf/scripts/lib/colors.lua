return {
  fairway = "#4fae44", green = "#96e060", sand = "#f2dc9a", soil = "#7a5236", subsoil = "#63412c", water = "#2f8fdc",
  leaves = "#2f8446", wood = "#c8914e", timber = "#5e3c20", canvas = "#fff4dc", rock = "#77808c", red = "#e8443a",
  ink = "#12301f", text = "#fffbea", gold = "#ffd54a", under = "#c8281e", over = "#2a5cb8",
}
