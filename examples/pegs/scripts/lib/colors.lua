-- Orange always means a target and green a gift, so the pictures are made of the others.
return {
  target = "#ff8a1e", gift = "#52e04a",
  blue = "#3f8cff", sky = "#7fd0ff", teal = "#22b8b8", violet = "#9670ff", pink = "#f06cc0", pearl = "#aab8d8",
  brass = "#e8bd68", bronze = "#8a5c2c", ink = "#0c0e20", text = "#f4f0ff",
}
