-- The colours that mean something. Each family of upgrades has that of its effect.
return {
  text = "#eefaff",
  dim = "#8fb4c9",
  ink = "#04101c",
  panel = "#0e2c44",
  accent = "#ffc933",
  ball = "#f2fdff",
  danger = "#ff4d6a",
  rock = "#55687d",
  divers = { "#ffc933", "#ff8a5c" },

  force = "#6fb1ff",
  blast = "#ff8c42",
  zap = "#ffe94d",
  darts = "#ff7ac8",
  venom = "#8cf04d",
  minnow = "#45e6d2",
  pearls = "#d9c2ff",
  hull = "#c9d6e3",
}
