-- The score and the lives, and a hint while the ball waits.
local SIZE = 32.5

---@return string
local function controls()
  if input.device() == "touch" then return "드래그하여 이동   탭하여 발사" end
  local left, right = input.hint("left", "keyboard"), input.hint("right", "keyboard")
  return ("%s %s 이동   %s 발사"):format(left, right, input.hint("fire", "keyboard"))
end

return Rule {
  on_draw = function()
    draw.text { x = 10, y = 25, text = "점수: " .. game.score, size = SIZE, align = "left" }
    draw.text { x = game.width - 10, y = 25, text = "생명: " .. game.lives, size = SIZE, align = "right" }
    local ball = balls.all()[1]
    if ball and ball.held then
      draw.text { x = game.width / 2, y = 500, text = controls(), size = SIZE, color = "silver" }
    end
  end,
}
