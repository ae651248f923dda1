// Accepts everything, so that the build's sample run also goes through judging and reporting.
module.exports = () => "ok";
