// Up and Down's own parts of the hub's JSON.
declare namespace Moles {
  interface Card {
    shovels: number;
    /** By colour. One that is left out may show any number of times. */
    moles: Record<string, number>;
  }

  interface Hand {
    won: Card[];
    /** Null while a card drawn by hand is unknown. */
    shovels: number | null;
    may_claim: boolean;
  }

  interface Part {
    board: Record<string, string>;
    layout: Record<string, [number, number]>;
    turns: number;
    flipped: string[];
    flips_left: number;
    pile: number;
    by_hand: boolean;
    stop_at: number | null;
    variants: string[];
    hands: Record<string, Hand | undefined>;
  }

  interface View extends TableView {
    moles: Part;
  }

  interface Box extends BoxView {
    deck: (Card & { stand_in: boolean })[];
  }

  interface Seat {
    card: Card | null;
    text: string;
  }

  type NoticeValues = Notice["values"] & { was?: string; quarters?: number };
}
