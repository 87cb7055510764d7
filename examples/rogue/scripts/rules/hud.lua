-- The score, the depth gauge and the lives along the top; the upgrades, gold and torpedoes along the bottom.
local colors = require "colors"
local phone = require "phone"
local zones = require "zones"

local LAYER, BOTTOM, GAUGE_STEP = 20, 584, 18
local DEPTHS = {
  dive = { text = "{depth} fathoms" },
  daily = { text = "{depth} fathoms  ·  daily" },
  practice = { text = "{depth} fathoms  ·  practice" },
}

---@param slot integer
---@return number x
local function bay_x(slot) return 634 + 46 * slot end

---What stands still for a whole level is made of sprites, which need no Lua from then on.
---@param fields table
local function fix(fields)
  fields.layer = LAYER - 1
  sprites.add(fields)
end

local function add_frame()
  local count, depth = game.level.count, game.level.index
  local left = 400 - GAUGE_STEP * (count + 1) / 2
  fix { x = 400, y = 20, w = 800, h = 40, color = colors.ink, alpha = 0.75 }
  fix { x = 400, y = 29, w = GAUGE_STEP * count, h = 3, color = colors.rock }
  for lair = zones.LEVELS, count, zones.LEVELS do
    local color = lair < depth and colors.rock or colors.danger
    fix { x = left + GAUGE_STEP * lair, y = 29, w = 8, h = 8, angle = 45, color = color }
  end
  fix { x = left + GAUGE_STEP * depth, y = 29, w = 10, h = 10, shape = "circle", color = colors.divers[1] }
  fix { x = 640, y = BOTTOM, w = 20, h = 20, image = { file = "icons/gold", smooth = true } }
  for slot = 1, rules.torpedoes.most // rules.torpedoes.price do
    fix { x = bay_x(slot), y = BOTTOM, w = 40, h = 13, shape = "capsule", color = colors.rock, alpha = 0.5 }
  end
end

local function add_upgrades()
  for place, name in ipairs(rules.run.taken) do
    fix { x = 28 * place - 6, y = BOTTOM, w = 24, h = 24, image = powerups.kind(name).image }
  end
end

local function draw_torpedoes()
  local loaded = rules.torpedoes.pearls / rules.torpedoes.price
  for slot = 1, math.ceil(loaded) do
    local share = math.min(loaded - slot + 1, 1)
    draw.rect {
      x = bay_x(slot) - 18 * (1 - share), y = BOTTOM, w = 36 * share, h = 9, radius = 4,
      color = share == 1 and colors.blast or colors.pearls, layer = LAYER,
    }
  end
end

return Rule {
  order = 10,
  on_start = add_frame,
  on_event = function(_, name)
    if name == "level_ready" then add_upgrades() end
  end,
  on_draw = function()
    local hearts, size = game.lives > 7 and "♥ " .. game.lives or ("♥"):rep(game.lives), phone.text_size(20)
    draw.text {
      x = 400, y = 12, size = phone.is_used() and 21 or 13, color = colors.dim, layer = LAYER,
      text = (DEPTHS[rules.run.mode] or DEPTHS.dive).text, values = { depth = zones.fathoms(game.level.index) },
    }
    draw.text {
      x = 624, y = BOTTOM, text = rules.shop.gold, size = phone.text_size(16), align = "right", color = colors.accent,
      layer = LAYER,
    }
    draw.text { x = 14, y = 20, text = game.score, size = size, align = "left", color = colors.text, layer = LAYER }
    draw.text { x = 786, y = 20, text = hearts, size = size, align = "right", color = colors.danger, layer = LAYER }
    draw_torpedoes()
  end,
}
