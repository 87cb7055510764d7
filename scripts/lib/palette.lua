-- The stock game's colours.
return {
  night = "#0b0d1f",
  dusk = "#221741",
  text = "#f2f0ff",
  dim = "#9a96c4",
  paddle = "#cfe3ff",
  ball = "#fff1c9",
  steel = "#7c869e",
  red = "#f2495c",
  orange = "#ff913d",
  yellow = "#ffd23f",
  green = "#3ddc84",
  teal = "#35d0d6",
  blue = "#4a84ff",
  purple = "#a765f2",
  pink = "#f56bc0",
  brown = "#b0764f",
  -- For bricks of 1 to 9 hit points.
  by_strength = { "#7fd8f0", "#4aa8f0", "#5876ee", "#8660e8", "#b455d8", "#dc4fae", "#ec5378", "#f0784a", "#f0b03c" },
  -- For `background`. All are dark, so that the ball and the HUD stand out.
  sky = {
    dawn = { top = "#141238", bottom = "#4a2040" },
    forest = { top = "#07161c", bottom = "#12382e" },
    slate = { top = "#0d111c", bottom = "#252d45" },
    ember = { top = "#130a14", bottom = "#43171c" },
    sea = { top = "#0c2c4c", bottom = "#060e22" },
    space = { top = "#05060f", bottom = "#151238" },
    plum = { top = "#150a24", bottom = "#381747" },
    ice = { top = "#0b1630", bottom = "#23456b" },
    pitch = { top = "#020207", bottom = "#080816" },
  },
}
