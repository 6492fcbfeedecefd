-- Goons: the first to strike calls a target, and the pack stays on that hero until they fall.
local function strikeAt(fight, name)
  for _, option in ipairs(fight.details) do
    if option.target == name then return option end
  end
end

function choose(me, fight)
  if fight.asking ~= "strike" then return end
  -- me.shared is one table for all the goons that this script plays.
  local called = me.shared.target and strikeAt(fight, me.shared.target)
  if called then return called end
  local option = fight.details[math.random(#fight.details)]
  if not option.target then return end
  me.shared.target = option.target
  return option, "Everyone on " .. option.target .. "!"
end
