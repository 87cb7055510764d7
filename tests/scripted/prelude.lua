-- What every scripted test can call, besides `start`. Returns the list that `test` fills.
package.path = ... .. "/?.lua"

local tests = {}

function test(name, body)
  tests[#tests + 1] = { name = name, body = body }
end

local function show(value)
  if type(value) ~= "table" then return math.type(value) and ("%.10g"):format(value) or ("%q"):format(value) end
  local parts = {}
  for key, item in pairs(value) do parts[#parts + 1] = ("[%s] = %s"):format(show(key), show(item)) end
  table.sort(parts)
  return "{ " .. table.concat(parts, ", ") .. " }"
end

function equal(actual, expected)
  if show(actual) ~= show(expected) then error(("expected %s, got %s"):format(show(expected), show(actual)), 2) end
end

function near(actual, expected, tolerance)
  if math.abs(actual - expected) <= tolerance then return end
  error(("expected %s ± %s, got %s"):format(expected, tolerance, actual), 2)
end

return tests
