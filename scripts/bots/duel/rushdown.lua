-- Never defends: swings for a big die, then goes for the knockdown.
function choose(me, fight)
  local foe = fight.foes[1]
  if foe.last == "BL" and math.random(3) > 1 then
    return "TH" -- the one card that a Block is weak to
  end
  if me.die >= fight.knockdown then return "FS" end
  return math.random(3) == 1 and "FS" or "HS"
end
