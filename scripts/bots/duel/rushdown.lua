-- Never defends: swings for a big die, then goes for the knockdown.
local function wanted(me, fight)
  local foe = fight.foes[1]
  if foe.last == "BL" and math.random(3) > 1 then
    return "TH" -- the one card that a Block is weak to
  end
  if me.die >= fight.knockdown then return "FS" end
  return math.random(3) == 1 and "FS" or "HS"
end

-- A card that it cannot play now leaves the choice to the default player.
function choose(me, fight)
  local card = wanted(me, fight)
  for _, option in ipairs(fight.options) do
    if option == card then return card end
  end
end
