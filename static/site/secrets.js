// A room's or a set's secret travels in its link's fragment, which browsers put in no request or referrer.

/** Without the punctuation that a message may have added to the link. */
export const secretInAddress = () => /^#([0-9a-f]*)/.exec(location.hash)?.[1] ?? "";
