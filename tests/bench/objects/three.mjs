// three.js: an Object3D and a class with `tick` for each actor. It repeats scene.c, and runs the workload `tick`.
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const MISSING = 3;
const ROUND_NS = 1e8;
const WARM_UP_FRAMES = 10;
const STEP = 1 / 64;

async function importThree() {
    try {
        const require = createRequire(join(process.env.TROUPE_BENCH_BUILD, "node", "package.json"));
        return await import(pathToFileURL(join(require.resolve("three"), "..", "three.module.js")));
    } catch (error) {
        console.error(error.message);
        process.exit(MISSING);
    }
}
const { Object3D, Scene, Vector3 } = await importThree();

let state = 2463534242;
function below(limit) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) * limit) / 2 ** 32);
}

class Component {
    enabled = true;
    tick() {}
}

class Counter extends Component {
    count = 0;
    elapsed = 0;
    tick(dt) {
        this.count++;
        this.elapsed += dt;
    }
}

class Stat extends Component {
    value = 0;
}

class Health extends Stat {
    maximum = 100;
}

class Mover {
    alive = true;
    root = new Object3D();
    velocity = new Vector3();
    components = [new Counter(), new Health()];
    tags = new Set();
}

// Each class has source text of its own, as in a game, so that the engine specialises each tick for its class.
function defineKind(kind) {
    const tick = "tick(dt) { this.root.position.addScaledVector(this.velocity, dt); }";
    return new Function("Mover", `return class Kind${kind} extends Mover { ${tick} };`)(Mover);
}

function spawn(scene, kinds) {
    const Kind = kinds[below(kinds.length)];
    const actor = new Kind();
    actor.tags.add(Kind.name).add(below(2) === 0 ? "red" : "blue");
    actor.components[1].value = 1 + below(100);
    actor.velocity.set(below(97) / 16 - 3, below(97) / 16 - 3, below(97) / 16 - 3);
    scene.add(actor.root);
    return actor;
}

// Only the tick: the scene's matrices are not updated.
function frame(actors) {
    for (let i = 0; i < actors.length; i++) {
        const actor = actors[i];
        if (!actor.alive) continue;
        actor.tick(STEP);
        const components = actor.components;
        for (let j = 0; j < components.length; j++) {
            if (components[j].enabled) components[j].tick(STEP);
        }
    }
}

function checksum(actors) {
    let digests = 0;
    let healths = 0;
    for (const { root, components: [counter, health] } of actors) {
        const exact = [...root.position, counter.elapsed, counter.count];
        digests = (digests + exact.reduce((sum, x) => Math.imul(sum ^ (x * 1024), 2654435761), health.value)) | 0;
        healths += health.value;
    }
    const [marked, bosses] = [0, 0];
    return [healths, marked, bosses].reduce((sum, value) => (Math.imul(sum, 31) + value) >>> 0, digests);
}

// The driver gives node one thread, so the process's time is the thread's.
function nowNs() {
    const { user, system } = process.cpuUsage();
    return (user + system) * 1000;
}

const [workload, size, classes = 4] = process.argv.slice(2);
if (workload !== "tick") throw new Error(`unknown workload: ${workload}`);
const scene = new Scene();
const kinds = Array.from({ length: Number(classes) }, (_, kind) => defineKind(kind));
const actors = Array.from({ length: Number(size) }, () => spawn(scene, kinds));
for (let i = 0; i < 4; i++) frame(actors);
const sum = checksum(actors);
for (let i = 0; i < WARM_UP_FRAMES; i++) frame(actors);

const start = nowNs();
let frames = 0;
for (; nowNs() - start < ROUND_NS; frames++) frame(actors);
console.log(JSON.stringify({ value: (nowNs() - start) / frames / actors.length, checksum: String(sum) }));
