import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Evidence } from "../evidence/page.js";
import { NO_REVIEW } from "../review/file.js";
import { mount } from "./mount.js";
import { View } from "./view.js";

function EvidencePage({ documents, producedBy, review: given }: Evidence): JSX.Element {
  const [review, setReview] = useState(given ?? NO_REVIEW);
  return <View documents={documents} producedBy={producedBy} review={review} onReview={setReview} />;
}

const evidence: Evidence = JSON.parse(document.querySelector('script[type="application/json"]')?.textContent ?? "");
mount(<EvidencePage {...evidence} />);
