import type { GatewayHandler } from "oneturn/testing";

const CONTACTS = [{ workspaceId: "workspace-demo", id: "contact-4821", seats: 25 }];
const OFFERS = [
  { termMonths: 12, code: "TEAM-12", usdPerSeatMonth: 20 },
  { termMonths: 24, code: "TEAM-24", usdPerSeatMonth: 18 },
];

/**
 * The host's side of a read. The model chose `input` and named the target by an alias; the ids come from the request,
 * so a gateway can authorize by them. A refusal goes back to the model, which may try something else.
 */
export const serveRead: GatewayHandler = ({ capabilityId, workspaceId, target, input }) => {
  if (capabilityId !== "renewals.get_offer") return { refusal: "this host has no such read" };
  const contact = CONTACTS.find((known) => known.workspaceId === workspaceId && known.id === target?.id);
  if (!contact) return { refusal: "the contact was not found" };
  const offer = OFFERS.find(({ termMonths }) => termMonths === input?.term_months);
  if (!offer) return { refusal: `the term must be ${OFFERS.map(({ termMonths }) => termMonths).join(" or ")} months` };
  return {
    result: { offer_code: offer.code, seats: contact.seats, usd_per_seat_month: offer.usdPerSeatMonth },
    evidenceRef: `offer:${offer.code}`,
  };
};
