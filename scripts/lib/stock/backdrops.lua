-- The stock levels' backdrops, each for a level's `on_start`. They are laid out for a field of 800 by 600, from far to
-- near. All are dark and dull, so that nothing in them looks like a brick, a ball or a capsule.
local props = require "stock.props"
local scenery = require "scenery"

local box, disc, line, noise, pill = props.box, props.disc, props.line, props.noise, props.pill

local backdrops = {}

function backdrops.sunrise()
  props.specks(14, 45, 170, "#4a4668")
  props.halo(400, 400, "#0f0603", 330, 250, 180, 120)
  disc(400, 412, 70, "#a8503a")
  props.cloud(130, 322, 190, "#4d2850")
  props.cloud(655, 296, 220, "#452550")
  props.cloud(540, 362, 130, "#6a3550")
  props.peak(40, 338, 130, "#2c1a44", "#3d2148")
  props.peak(135, 368, 90, "#24163c", "#351d44")
  props.peak(745, 352, 110, "#3d2148", "#27183f")
  box(400, 510, 840, 220, "#191538")
  box(400, 400, 840, 1.5, "#8a4548")
  props.reflection(400, 400, "#542c3c")
  for wave = 1, 12 do
    pill(800 * noise(wave, 1), 410 + 15 * wave, 40 + 8 * wave, 2, "#272050")
  end
end

function backdrops.meadow()
  props.halo(400, 235, "#080701", 260, 200, 140)
  props.cloud(95, 110, 170, "#10282c")
  props.cloud(715, 165, 190, "#122d2e")
  props.hills(385, "#184436")
  box(690, 385, 20, 70, "#184436")
  for blade = 0, 1 do box(690, 350, 96, 7, "#1d4f3d", 25 + 90 * blade) end
  props.hills(450, "#11352b")
  props.tree(90, 490, 90, "#0c2922")
  props.tree(160, 495, 60, "#0c2922")
  props.hills(520, "#09201b")
  props.specks(16, 400, 590, "#4a4a18")
end

function backdrops.city()
  props.halo(400, 760, "#0a0608", 520, 430)
  props.skyline(365, 15, "#1c2038")
  props.skyline(445, 10, "#111424", "#5c5236")
  props.ground(572, "#0b0d18")
end

function backdrops.launch_site()
  props.specks(20, 45, 390, "#54444c")
  props.halo(400, 640, "#0e0402", 380, 290)
  props.range(395, 4, "#421c26", "#341620")
  props.hills(515, "#1a0b13")
  for _, x in ipairs { 70, 715 } do
    line(4, "#1a0b13", x - 15, 560, x - 15, 390, x + 15, 390, x + 15, 560)
    line(2, "#1a0b13", x - 15, 390, x + 15, 425, x - 15, 460, x + 15, 495, x - 15, 530)
    disc(x, 384, 2.5, "#a03038")
  end
end

---@param x number
---@param y number The crystal's foot.
---@param length number
---@param angle number Its lean from upright.
---@param lit hb.Color
---@param shaded hb.Color
local function crystal(x, y, length, angle, lit, shaded)
  local sin, cos, w = math.sin(math.rad(angle)), math.cos(math.rad(angle)), length / 4.5
  box(x + sin * length, y - cos * length, w * 0.707, w * 0.707, lit, angle + 45)
  box(x + sin * length / 2, y - cos * length / 2, w, length, shaded, angle)
  box(x + sin * length / 2 - cos * w / 4, y - cos * length / 2 - sin * w / 4, w / 2, length, lit, angle)
end

function backdrops.cave()
  props.halo(400, 190, "#02050c", 290, 220, 150)
  for index = 0, 8 do
    local size = 70 + 50 * math.abs(index - 4) * (0.5 + 0.5 * noise(index, 3))
    box(index * 100, -10, size, size, "#080f22", 45)
  end
  for index = 1, 8 do
    crystal(index * 100 - 50, 590, 90 + 70 * noise(index, 1), 50 * noise(index, 2) - 25, "#1b3659", "#162c4c")
  end
  for side = -1, 1, 2 do
    for index = 1, 3 do
      crystal(400 + side * 365, 610, 290 - 55 * index, side * (22 - 20 * index), "#2c5288", "#11234a")
    end
  end
  props.hills(545, "#0b1730")
  props.specks(16, 300, 560, "#28506a")
end

function backdrops.orbit()
  scenery.stars()
  props.halo(400, 235, "#020a0c", 160, 108, 84)
  props.moon(705, 120, 24, "#34385a")
  props.halo(400, 1500, "#020812", 1036, 1018, 1008, 1003)
  disc(400, 1500, 1000, "#12305a")
  disc(400, 1512, 1000, "#0d2246")
  disc(400, 1545, 1000, "#091733")
  for index = 1, 7 do
    local x = 110 * index - 40
    pill(x, 522 + ((x - 400) / 45) ^ 2 + 40 * noise(index, 2), 90, 5, "#17345c", (x - 400) / 17.5)
  end
end

function backdrops.garden()
  props.moon(735, 400, 34, "#3d6156")
  props.hills(410, "#163f33")
  for index = 1, 5 do
    props.tree(index * 150 - 120 + 50 * noise(index, 1), 500, 90 + 50 * noise(index, 2), "#10322a")
  end
  props.hills(480, "#0e2c25")
  for post = 0, 20 do pill(post * 40, 560, 11, 90, "#091e1a") end
  box(400, 538, 840, 6, "#091e1a")
  props.ground(570, "#071815")
  props.specks(18, 350, 560, "#56601c")
end

function backdrops.wormholes()
  for ring = 1, 6 do
    local radius = 230 * 0.72 ^ ring
    disc(110 + 9 * ring, 470 - 5 * ring, radius, "#02090d").blend = "add"
    disc(700 - 9 * ring, 410 + 5 * ring, radius * 0.9, "#0e0601").blend = "add"
  end
  scenery.stars()
  disc(164, 440, 20, "#0e0820")
  disc(646, 440, 18, "#0e0820")
end

function backdrops.graveyard()
  local near = "#0b0e19"
  props.halo(400, 210, "#05030a", 280, 220, 160)
  props.moon(690, 385, 52, "#454d6e")
  props.cloud(640, 415, 200, "#242a44")
  props.cloud(130, 350, 170, "#1f253c")
  props.hills(445, "#171c2f")
  for index = 1, 8 do
    local x, y, lean = index * 92 + 30 * noise(index, 1), 528 + 14 * noise(index, 2), 16 * noise(index, 3) - 8
    pill(x, y, index % 3 == 0 and 8 or 28, 76, near, lean)
    if index % 3 == 0 then box(x + lean / 3, y - 20, 32, 8, near, lean) end
  end
  line(13, near, 45, 570, 58, 470, 44, 410)
  line(6, near, 58, 470, 100, 425, 112, 385)
  line(5, near, 15, 372, 44, 410, 66, 365, 60, 338)
  line(3, near, 100, 425, 140, 418)
  props.hills(535, near)
end

function backdrops.moonscape()
  scenery.stars()
  props.halo(105, 405, "#020610", 70, 56)
  disc(105, 405, 48, "#1e4478")
  pill(92, 390, 44, 16, "#205a58", -25)
  pill(122, 416, 30, 13, "#205a58", 35)
  props.range(425, 5, "#242446", "#191934")
  props.ground(515, "#131329")
  for index = 1, 7 do
    local x, y = 115 * index - 60, 528 + 60 * noise(index, 4)
    pill(x, y + 2, y - 470, (y - 490) / 7, "#20203e")
    pill(x, y, y - 474, (y - 490) / 7, "#0b0b1c")
  end
end

function backdrops.sea()
  props.specks(20, 45, 240, "#506078")
  props.cloud(105, 130, 160, "#143658")
  props.cloud(610, 205, 190, "#123152")
  box(400, 460, 840, 320, "#0a3a5a48")
  for ray = 1, 5 do
    box(ray * 160 - 70, 470, 24 + 50 * noise(ray, 1), 340, "#02070b", 14).blend = "add"
  end
  for fish = 1, 7 do
    local x, y = 540 + 170 * noise(fish, 2), 405 + 70 * noise(fish, 3)
    pill(x, y, 18, 6, "#16405c")
    box(x + 11, y, 5, 5, "#16405c", 45)
  end
  props.hills(505, "#091c34")
  for _, x in ipairs { 30, 62, 100, 735, 772 } do
    local step = 30 + 22 * noise(x, 1)
    line(6, "#0a2c3a", x, 580, x + 8, 580 - step, x - 6, 580 - 2 * step, x + 6, 580 - 3 * step)
  end
  props.hills(550, "#040c1c")
end

function backdrops.vault()
  disc(400, 400, 168, "#141928")
  disc(400, 400, 152, "#242b42")
  disc(400, 400, 120, "#1c2236")
  for bolt = 1, 12 do
    disc(400 + 136 * math.cos(bolt * math.pi / 6), 400 + 136 * math.sin(bolt * math.pi / 6), 5, "#171c2d")
  end
  for spoke = 0, 2 do pill(400, 400, 130, 8, "#272f48", 60 * spoke) end
  disc(400, 400, 20, "#272f48")
  props.ground(510, "#111523")
  props.floor(510, "#1e2438")
  for _, x in ipairs { 45, 150, 650, 755 } do
    box(x, 250, 44, 520, "#151a2a")
    box(x - 14, 250, 6, 520, "#1d2337")
    box(x, 508, 60, 16, "#1d2337")
  end
end

function backdrops.monitor()
  for col = 0, 15 do box(25 + 50 * col, 300, 1, 640, "#ff80c00e") end
  for row = 1, 11 do box(400, 50 * row, 840, 1, "#ff80c00e") end
  for x = -10, 800, 274 do
    line(
      3, "#62224f", x, 500, x + 50, 500, x + 65, 488, x + 80, 500, x + 105, 500, x + 115, 516, x + 133, 415,
      x + 151, 535, x + 163, 500, x + 195, 500, x + 212, 482, x + 230, 500, x + 274, 500
    )
  end
end

function backdrops.mountains()
  for _, at in ipairs { { 400, 270 }, { 120, 320 }, { 690, 305 } } do
    props.peak(at[1], at[2], 420, "#27466e", "#1b3457")
    for _, cap in ipairs { { 0, 50 }, { -1, 32 }, { 1, 32 } } do
      props.peak(at[1] + 38 * cap[1], at[2] + 30 * math.abs(cap[1]), cap[2], "#3f5f88", "#3f5f88")
    end
  end
  props.range(415, 5, "#1a3254", "#142846")
  props.hills(530, "#0d1b33")
  props.specks(28, 50, 580, "#34445a")
end

function backdrops.harbour()
  local crane = "#131a30"
  props.specks(16, 45, 330, "#46506c")
  props.halo(400, 500, "#070507", 330, 240, 160)
  props.skyline(400, 17, "#1c2440", "#4c4a40")
  for side = -1, 1, 2 do
    local mast = 400 + side * 378
    line(5, crane, mast - 14, 500, mast - 14, 52, mast + 14, 52, mast + 14, 500)
    for y = 72, 440, 56 do line(2, crane, mast - 14, y, mast + 14, y + 28, mast - 14, y + 56) end
  end
  box(400, 46, 840, 4, "#222b48")
  box(400, 66, 840, 4, "#222b48")
  for x = 0, 780, 40 do line(2, "#222b48", x, 66, x + 20, 46, x + 40, 66) end
  props.ground(490, "#0c1a34")
  box(400, 490, 840, 1.5, "#3a5c88")
  props.reflection(400, 490, "#24385c")
end

function backdrops.dark_city()
  scenery.stars()
  props.moon(715, 385, 30, "#22263c")
  props.skyline(380, 15, "#0d0e1e")
  props.skyline(460, 10, "#030309")
end

function backdrops.arcade()
  props.specks(16, 300, 460, "#4a3c5c")
  props.halo(400, 490, "#0a0208", 220, 160)
  disc(400, 490, 105, "#5a2058")
  for stripe = 1, 4 do box(400, 410 + 17 * stripe, 150 + 16 * stripe, 1 + stripe, "#401744") end
  for _, at in ipairs { { 50, 395 }, { 170, 435 }, { 750, 390 }, { 630, 440 } } do
    props.peak(at[1], at[2], 170, "#2a1548", "#1c0e36")
  end
  props.ground(490, "#140a26")
  props.floor(490, "#48205e")
end

function backdrops.jungle()
  props.halo(400, 470, "#030a06", 230, 160)
  props.hills(450, "#11342b")
  for step = 0, 6 do
    box(400, 392 + 22 * step, 60 + 56 * step, 23, step % 2 == 0 and "#0c2621" or "#0a211d")
  end
  box(400, 470, 30, 134, "#0f2d27")
  box(400, 394, 14, 16, "#081a18")
  for side = -1, 1, 2 do
    for _, palm in ipairs { { 345, 405 }, { 265, 465 } } do
      local x, y = 400 + side * palm[1], palm[2]
      line(8, "#081c19", x + side * 22, 590, x, y)
      for angle = -200, 20, 44 do
        local cos, sin = math.cos(math.rad(angle)), math.sin(math.rad(angle))
        pill(x + 30 * cos, y + 22 * sin, 62, 10, "#081c19", angle + 18 * cos)
      end
    end
  end
  props.hills(535, "#061613")
  props.specks(14, 380, 580, "#2a5a34")
end

function backdrops.galaxy()
  for ring = 1, 5 do pill(400, 230, 260 + 150 * ring, 60 + 84 * ring, "#040208", -10).blend = "add" end
  props.halo(400, 230, "#100802", 150, 105, 70, 45)
  scenery.stars()
  pill(660, 490, 130, 5, "#3c3260", -20)
  disc(660, 490, 32, "#2a2450")
  disc(665, 495, 25, "#201c42")
  pill(661, 493, 120, 3, "#453a6c", -20)
end

function backdrops.kingdom()
  local wall = "#150e26"
  props.specks(14, 45, 380, "#4a4668")
  props.halo(400, 520, "#0c0403", 330, 240, 160)
  props.range(385, 4, "#3c2248", "#2e1b40")
  props.hills(485, "#221534")
  box(400, 590, 840, 70, wall)
  for merlon = 0, 20 do box(merlon * 40, 550, 22, 14, wall) end
  for _, x in ipairs { 55, 745 } do
    box(x, 520, 62, 160, wall)
    box(x, 440, 55, 55, wall, 45)
    box(x, 388, 2, 30, wall)
    box(x + 10, 379, 18, 9, "#58223c")
    pill(x, 480, 7, 18, "#6a4430")
  end
end

function backdrops.volcano()
  props.halo(400, 470, "#0e0301", 280, 190, 110)
  props.range(410, 4, "#36141c", "#2a1018")
  props.peak(370, 410, 330, "#220c14", "#220c14")
  props.peak(430, 410, 330, "#220c14", "#180810")
  pill(400, 424, 66, 12, "#8a3018")
  line(4, "#6a2216", 388, 428, 372, 462, 384, 490, 350, 550)
  line(3, "#6a2216", 416, 428, 436, 470, 470, 500, 478, 550)
  props.ground(540, "#4c1812")
  props.reflection(400, 538, "#7a2c16")
  props.hills(562, "#12060c")
  props.specks(22, 60, 540, "#5a2410")
end

return backdrops
