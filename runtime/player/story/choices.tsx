import { foldName } from "#schemas";
import type { Span } from "#vm";
import { Heart, Lock } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { useFocus, usePlayerState, useWords } from "../context.ts";
import { Spans } from "./spans.tsx";

export interface Offer {
  spans: Span[];
  kinds?: readonly string[];
  /** A locked option has none. */
  take?: () => void;
}

function OptionButton({ offer, first }: { offer: Offer; first: boolean }): ReactNode {
  const words = useWords();
  const focused = useFocus<HTMLButtonElement>();
  const declared = usePlayerState((state) => state.program.optionKinds);
  const kinds = declared.filter(({ id }) => offer.kinds?.some((kind) => foldName(kind) === foldName(id)));
  const hints = [...kinds.map((kind) => kind.label), ...(offer.take ? [] : [words("locked")])].join(", ");
  return (
    <button
      ref={first ? focused : undefined}
      type="button"
      className="option"
      dir="auto"
      style={{ "--kind": kinds[0]?.color } as CSSProperties}
      disabled={!offer.take}
      title={hints || undefined}
      onClick={offer.take}
    >
      <span className="option-signs" aria-hidden="true">
        {!offer.take && <Lock />}
        {kinds.map(({ id, icon, label }) => (
          <span key={id}>
            {icon === "♥" ? <Heart fill="currentColor" /> : (icon ?? <small>{label}</small>)}
          </span>
        ))}
      </span>
      <span>
        <Spans spans={offer.spans} />
      </span>
    </button>
  );
}

export function Choices({ offers, heading }: { offers: readonly Offer[]; heading?: string }): ReactNode {
  const words = useWords();
  const first = offers.findIndex((offer) => offer.take);
  return (
    <div className="choices" role="group" aria-label={heading ?? words("choices")}>
      {heading && <h2>{heading}</h2>}
      {offers.map((offer, index) => (
        <OptionButton key={index} offer={offer} first={index === first} />
      ))}
    </div>
  );
}
