import type { JSX } from "preact";
import type { Evidence } from "../evidence/page.js";
import { mount } from "./mount.js";
import { useReview } from "./review-state.js";
import { View } from "./view.js";

function EvidencePage({ documents, producedBy, review }: Evidence): JSX.Element {
  return <View documents={documents} producedBy={producedBy} state={useReview(review)} />;
}

const evidence: Evidence = JSON.parse(document.querySelector('script[type="application/json"]')?.textContent ?? "");
mount(<EvidencePage {...evidence} />);
