-- Defines `test`, `equal` and `near` for a pack's tests.
local globals, tests = ...

local DEEPEST, LONGEST = 20, 400

---Formats a value so that equal values give equal text. Numbers keep 10 digits, so that 0.1 + 0.2 is 0.3.
---@param value any
---@param depth integer
---@return string
local function show(value, depth)
  if math.type(value) == "integer" then return tostring(value) end
  if math.type(value) == "float" then return tostring(math.tointeger(value) or ("%.10g"):format(value)) end
  if type(value) == "string" then return (("%q"):format(value):gsub("\\\n", "\\n")) end
  if type(value) ~= "table" then return tostring(value) end
  if depth > DEEPEST then error("`equal` takes tables up to 20 deep; does one hold itself?", 0) end
  local parts = {}
  for key, item in pairs(value) do
    local is_name = type(key) == "string" and key:find "^[%a_][%w_]*$"
    local name = key == #parts + 1 and "" or (is_name and key or "[" .. show(key, depth + 1) .. "]") .. " = "
    parts[#parts + 1] = name .. show(item, depth + 1)
  end
  return #parts == 0 and "{}" or "{ " .. table.concat(parts, ", ") .. " }"
end

---@param text string
---@return string
local function cut(text) return #text > LONGEST and text:sub(1, LONGEST) .. "..." or text end

function globals.test(name, body)
  if type(name) ~= "string" or type(body) ~= "function" then error("`test` takes a name and a function", 2) end
  tests[#tests + 1] = { name, body }
end

function globals.equal(actual, expected)
  actual, expected = show(actual, 0), show(expected, 0)
  if actual ~= expected then error(("expected %s, got %s"):format(cut(expected), cut(actual)), 2) end
end

function globals.near(actual, expected, tolerance)
  tolerance = tolerance or 1e-6
  if not (math.type(expected) and math.type(tolerance)) then error("`near` takes three numbers", 2) end
  if math.type(actual) and math.abs(actual - expected) <= tolerance then return end
  error(("expected %s ± %s, got %s"):format(show(expected, 0), show(tolerance, 0), cut(show(actual, 0))), 2)
end
