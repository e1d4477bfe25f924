import type { french } from "./moments";

export const english: typeof french = {
  share: "Share",
  elected: "The village has a Mayor",
  dawn: "Day breaks",
  count: "The count",
  skip: "Skip",
  verdict: "The verdict",
  twist: "Plot twist!",
  news: "News",
  away: "Since your last visit",
};
