-- The orchard behind the towers. A level's `background` is its sky, which shows through the hills and so tints them.
local shot = require "shot"

local TREES = { { 50, 1.1 }, { 290, 0.8 }, { 365, 1 }, { 930, 0.7 } } -- Each has an x and a scale.
local CROWN = { { -26, -66, 28 }, { 26, -68, 30 }, { 0, -94, 34 } }
local APPLES = { { -30, -64 }, { -6, -102 }, { 14, -76 }, { 36, -62 } }
local CLOUDS = { { 100, 130, 6 }, { 480, 210, 4 }, { 820, 100, 8 } } -- Each has an x, a y and a speed.
local CLOUD = {
  { -76, 12 }, { -70, -2 }, { -50, -8 }, { -40, -24 }, { -18, -32 }, { 4, -26 }, { 14, -14 }, { 36, -18 }, { 54, -6 },
  { 70, -2 }, { 76, 12 },
}

---@param y number
---@param height number
---@param phase number
---@return number[][]
local function ridge(y, height, phase)
  local vertices = { { 960, shot.GROUND }, { 0, shot.GROUND } }
  for x = 0, 960, 30 do
    table.insert(vertices, { x, y + height * (math.sin(x / 150 + phase) + 0.35 * math.sin(x / 61 + 2 * phase)) })
  end
  return vertices
end

local FAR, NEAR = ridge(410, 40, 1), ridge(500, 22, 3.5)

---@param x number
---@param y number
---@param radius number
---@param color string
---@param layer number
local function add_disc(x, y, radius, color, layer)
  sprites.add { x = x, y = y, w = 2 * radius, h = 2 * radius, shape = "circle", color = color, layer = layer }
end

---@param x number
---@param scale number
local function add_tree(x, scale)
  local y = shot.GROUND
  sprites.add { x = x, y = y - 30 * scale, w = 11 * scale, h = 60 * scale, color = "#4c6650", layer = -3 }
  for _, part in ipairs(CROWN) do add_disc(x + part[1] * scale, y + part[2] * scale, part[3] * scale, "#4f8860", -3) end
  for _, apple in ipairs(APPLES) do add_disc(x + apple[1] * scale, y + apple[2] * scale, 4 * scale, "#b8b860", -3) end
end

local function draw_sky()
  draw.circle { x = 250, y = 190, radius = 150, color = "#ffd890", alpha = 0.3, glow = true, layer = -5 }
  draw.circle { x = 250, y = 190, radius = 34, color = "#fff6d8", layer = -5 }
  for _, cloud in ipairs(CLOUDS) do
    local x = (cloud[1] + cloud[3] * game.time) % 1160 - 100
    draw.polygon { x = x, y = cloud[2], vertices = CLOUD, alpha = 0.35, layer = -5 }
  end
end

return Rule {
  -- What never moves is made of sprites, which cost a script nothing in each tick.
  on_start = function()
    for _, tree in ipairs(TREES) do add_tree(tree[1], tree[2]) end
    for x = 10, 960, 20 do add_disc(x, shot.GROUND + 8, 8, "#8fcf55", -1) end
  end,
  on_draw = function()
    draw_sky()
    draw.polygon { vertices = FAR, color = "#3c6890", alpha = 0.3, layer = -4 }
    draw.polygon { vertices = NEAR, color = "#3a7a58", alpha = 0.5, layer = -4 }
    draw.rect { x = 480, y = shot.GROUND + 30, w = 960, h = 60, color = "#5f9e42", fade_to = "#35682f", layer = -2 }
    draw.rect { x = 480, y = shot.GROUND + 4, w = 960, h = 8, color = "#8fcf55", layer = -2 }
  end,
}
