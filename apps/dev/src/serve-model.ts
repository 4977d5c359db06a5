import { type FakeAnswerer, type FakeRequest, fakeModel } from "./fake-model.js";
import { serve } from "./loopback.js";

export interface ServedModel {
  baseUrl: string;
  /** Every request so far. */
  requests: FakeRequest[];
}

/** A fake model on 127.0.0.1 that lasts as long as the calling test. */
export async function serveModel(answer: FakeAnswerer): Promise<ServedModel> {
  const requests: FakeRequest[] = [];
  const { url } = await serve(
    fakeModel((request) => {
      requests.push(request);
      return answer(request);
    }),
  );
  return { baseUrl: `${url}/v1`, requests };
}
