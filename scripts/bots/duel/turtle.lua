-- Blocks and dodges until its die is the bigger one, then strikes.
local function wanted(me, fight)
  local foe = fight.foes[1]
  if me.die >= fight.knockdown and me.die > foe.die then
    return foe.last == "BL" and "TH" or "FS"
  end
  if foe.die >= fight.knockdown and foe.die > me.die then
    return "DG" -- a Dodge works however high the attack rolls
  end
  if foe.last == "TH" then return "HS" end
  -- An odd Throw keeps two turtles from blocking for ever.
  return math.random(6) == 1 and "TH" or "BL"
end

-- A card that it cannot play now leaves the choice to the default player.
function choose(me, fight)
  local card = wanted(me, fight)
  for _, option in ipairs(fight.options) do
    if option == card then return card end
  end
end
