import { useEffect, useState } from "preact/hooks";
import { NO_REVIEW, type Review } from "../review/file.js";

export interface ReviewState {
  review: Review;
  /** It has decisions that are in no file yet. */
  unsaved: boolean;
  update(review: Review, unsaved?: boolean): void;
}

/** Holds a review, and has the browser ask before it closes a page with unsaved decisions. */
export function useReview(initial: Review = NO_REVIEW): ReviewState {
  const [state, setState] = useState({ review: initial, unsaved: false });
  useEffect(() => {
    const warn = (event: Event): void => void (state.unsaved && event.preventDefault());
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [state.unsaved]);
  return { ...state, update: (review, unsaved = state.unsaved) => setState({ review, unsaved }) };
}
