export { skeleton } from "../embedding/skeleton.js";
