/** A medal's ribbon, on the page and in a shared picture: a path in a box of 48 by 62. */
export const RIBBON = "m14 38-6 19 8-2 5 5 3-14 3 14 5-5 8 2-6-19z";
