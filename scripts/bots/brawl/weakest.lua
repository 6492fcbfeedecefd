-- Goons: gang up on the hero who is closest to going down.
function choose(me, fight)
  if fight.asking ~= "strike" then return end
  local staying = {} -- what each hero can take, with a Clarity die worth 2.5
  for _, hero in ipairs(fight.foes) do staying[hero.name] = hero.hp + 2.5 * hero.clarity end
  local best
  for _, option in ipairs(fight.details) do
    if not best or staying[option.target] < staying[best.target] then best = option end
  end
  return best
end
