-- Goons: share the strikes out, so that every hero has to spend Clarity.
local struck = {} -- strikes at each hero in this round

function event(me, fight, e)
  if e.kind == "refill" then struck = {} end
  if e.kind == "strike" and e.target then struck[e.target] = (struck[e.target] or 0) + 1 end
end

function choose(me, fight)
  if fight.asking ~= "strike" then return end
  local best
  for _, option in ipairs(fight.details) do
    if not best or (struck[option.target] or 0) < (struck[best.target] or 0) then best = option end
  end
  return best
end
