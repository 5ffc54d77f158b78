// Chien Bleu's own parts of the hub's JSON.
declare namespace Tiles {
  type Mode = "together" | "race";

  interface Part {
    mode: Mode;
    rows: number;
    columns: number;
    face_up: Record<string, string>;
    legal: string[];
    phase: "walk" | "jump" | "free" | "move-pawn";
    free_starts: string[];
    pawns: (string | null)[];
    easels: string[][];
    /** Which pawn and easel are the mover's. */
    team: number;
    missing: string[];
    house_rules: string[];
    pictures: string[];
    guess: string | null;
    swapping: boolean;
    look_away: boolean;
  }

  interface View extends TableView {
    tiles: Part;
    path: string[];
  }

  interface Tile {
    id: string;
    name: string;
    names: Record<string, string>;
    role: string;
    count: number;
    sits_out: Partial<Record<Mode, number>>;
    thumbnail: string | null;
    stand_in: boolean;
  }

  interface Box extends BoxView {
    tiles: Tile[];
    easels: string[][];
    stand_in_easels: string[][];
    lacking_easels: string[][];
    laid: Record<Mode, number>;
  }
}
