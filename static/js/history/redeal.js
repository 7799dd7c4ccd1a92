// Deals a blackjack record again from a shoe, following its moves. Money is not its concern.

const points = (card) => Math.min(10, "A23456789TJQK".indexOf(card[0]) + 1);

function total(cards) {
  const hard = cards.reduce((sum, card) => sum + points(card), 0);
  const soft = hard <= 11 && cards.some((card) => points(card) === 1);
  return { count: soft ? hard + 10 : hard, soft };
}

// Returns the seat's hands, and whether any is left for the dealer to beat.
function playSeat(firstTwo, listed, rules, draw) {
  const moves = listed.filter((move) => move !== "insure" && move !== "decline");
  const hands = [firstTwo];
  if (moves[0] === "surrender") return { hands, contests: false };
  if (rules.name === "casino" && total(firstTwo).count === 21) return { hands, contests: false };
  for (let index = 0; index < hands.length; index++) {
    const hand = hands[index];
    for (;;) {
      if (hand.length === 1) hand.push(draw());
      const isSplitAce = hands.length > 1 && points(hand[0]) === 1;
      const maySplitAgain = rules.resplit_aces && points(hand[1]) === 1 && hands.length < rules.max_hands;
      if (total(hand).count >= 21 || (isSplitAce && !maySplitAgain)) break;
      const move = moves.shift();
      if (move === "split") hands.splice(index + 1, 0, [hand.pop()]);
      if (move === "draw" || move === "double") hand.push(draw());
      if (move !== "draw" && move !== "split") break;
    }
  }
  return { hands, contests: hands.some((hand) => total(hand).count <= 21) };
}

export function redeal({ rules, seats }, draw) {
  const dealt = seats.map(() => [draw()]);
  const dealer = [draw()];
  for (const hand of [...dealt, dealer]) hand.push(draw());
  const endsAtOnce = rules.name === "casino" && rules.peek !== false && total(dealer).count === 21;
  const played = seats.map(({ bet, moves }, index) => {
    if (!bet) return { hands: [] };
    return endsAtOnce ? { hands: [dealt[index]] } : playSeat(dealt[index], moves, rules, draw);
  });
  const mustDraw = ({ count, soft }) => count < 17 || (count === 17 && soft && rules.h17);
  if (played.some((seat) => seat.contests)) while (mustDraw(total(dealer))) dealer.push(draw());
  return { dealer, seats: played.map((seat) => seat.hands) };
}
