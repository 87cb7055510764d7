-- In the storm, small balls fly loose in a lattice of unbreakable bricks, walled on four sides.
local scene = {
  cols = 80, rows = 50, pitch_x = 20, pitch_y = 24, brick_w = 8, brick_h = 6,
  radius = 2, speed = 400, dt = 1 / 120,
}
scene.width, scene.height = scene.cols * scene.pitch_x, scene.rows * scene.pitch_y

---Returns the centre of the brick in a column and a row, both counted from 0.
---@param col integer
---@param row integer
---@return number, number
function scene.brick(col, row)
  return (col + 0.5) * scene.pitch_x, (row + 0.5) * scene.pitch_y
end

---Returns the position and the velocity of a ball. The golden angle spreads the headings evenly.
---@param i integer counted from 0
---@return number, number, number, number
function scene.ball(i)
  local col, row = 1 + i % (scene.cols - 1), 1 + math.floor(i / (scene.cols - 1)) % (scene.rows - 1)
  local angle = 0.3 + i * 2.399963
  return col * scene.pitch_x, row * scene.pitch_y, scene.speed * math.cos(angle), scene.speed * math.sin(angle)
end

return scene
