-- The score and the lives, and a hint while the ball waits.

---@return string
local function controls()
  if input.device() == "touch" then return "드래그하여 이동   탭하여 발사" end
  local left, right = input.hint("left", "keyboard"), input.hint("right", "keyboard")
  return ("%s %s 이동   %s 발사"):format(left, right, input.hint("fire", "keyboard"))
end

return Rule {
  on_draw = function()
    local size = input.device() == "touch" and 29 or 22 -- A phone shows the field at half its size.
    draw.text { x = 10, y = 25, text = "점수: " .. game.score, size = size, align = "left" }
    draw.text { x = game.width - 10, y = 25, text = "생명: " .. game.lives, size = size, align = "right" }
    local ball = balls.all()[1]
    if ball and ball.held then
      draw.text { x = game.width / 2, y = 500, text = controls(), size = size, color = "silver" }
    end
  end,
}
