import type { french } from "./lobby";

export const english: typeof french = {
  seated: (meneur) => `You have your seat. ${meneur} will deal once everyone is here.`,
  seatedOnly: "You have your seat.",
  watching: (meneur) => `You are watching this game, hosted by ${meneur}.`,
  stand: "Give up my seat and watch",
  invite: "Invite",
  invitation: (link, code, name) => `Join ${name ? `“${name}”, ` : ""}our game of Planchistes: ${link} (code ${code})`,
  reserved: "reserved",
  qr: "QR code",
  localhost: "To invite phones, open this page at the network address that the server prints.",
  composition: "The cards in play",
  profile: { title: "Emoji and epitaph", written: "Your epitaph is ready.", unsent: "Sending…" },
};
