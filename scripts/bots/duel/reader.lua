-- Learns your habits, and plays the card that does best against them.
local cards = { "FS", "HS", "DG", "TH", "BL" }

-- How well each card does against FS, HS, DG, TH and BL: while building up
-- a die, and once it is far enough ahead to end the fight.
local building = {
  FS = { 0, 1, 0, 2, -3 }, HS = { -1, 0, 1, 4, -3 }, DG = { 0, -1, 0, 0, 0 }, TH = { -2, -4, 0, 0, 1 }, BL = { 3, 3, 0, -1, 0 },
}
local finishing = {
  FS = { 2, 5, 0, 5, -2 }, HS = { 0, 2, 0, 5, -2 }, DG = { 0, 0, 0, 0, 0 }, TH = { -1, -1, 0, 2, 3 }, BL = { 1, 1, 0, -1, 0 },
}

-- seen[context][card] counts your cards: in all, after each card, and by who had the bigger die.
local seen, contexts = {}, {}

function event(me, fight, e)
  if e.kind ~= "card" or e.actor == me.name then return end
  for _, context in ipairs(contexts) do
    seen[context] = seen[context] or {}
    seen[context][e.move] = (seen[context][e.move] or 0) + 1
  end
end

function choose(me, fight)
  local foe = fight.foes[1]
  contexts = { "all", "after " .. (foe.last or "nothing"), foe.die > me.die and "ahead" or "not ahead" }
  local expected = {}
  for i, card in ipairs(cards) do
    expected[i] = 0.5 * math.random() -- a little doubt, so that it cannot be read in turn
    for weight, context in ipairs(contexts) do
      expected[i] = expected[i] + weight * ((seen[context] or {})[card] or 0)
    end
  end
  local payoffs = me.die >= fight.knockdown and (me.die > foe.die + 2 or me.die == 20) and finishing or building
  local best, most
  for _, card in ipairs(fight.options) do
    if payoffs[card] then -- it knows only the built-in cards
      local worth = 0
      for i, often in ipairs(expected) do worth = worth + often * payoffs[card][i] end
      if not best or worth > most then best, most = card, worth end
    end
  end
  return best
end
